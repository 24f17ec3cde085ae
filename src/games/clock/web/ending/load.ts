import { useEffect, useState } from 'preact/hooks';

export type Ending = typeof import('./index.ts');

/** The staging of an ending, once it has come. The ending itself never waits for it. */
export function useEnding(wanted: boolean, over: boolean): Ending | undefined {
  const [ending, setEnding] = useState<Ending>();
  useEffect(() => {
    if (wanted && !ending) import('./index.ts').then(setEnding).catch(() => {});
  }, [wanted, over]);
  return ending;
}
