import { SERIES } from '../../../catalogue/kingmaker-series.ts';
import type { Search } from '../../table/presentation.ts';

addEventListener('message', ({ data: { series, number, from } }: MessageEvent<Search>) => {
  try {
    postMessage(SERIES[series]?.find(number, from));
  } catch {
    // The page asks again by itself, and so gets the error whole.
    postMessage(undefined);
  }
});
