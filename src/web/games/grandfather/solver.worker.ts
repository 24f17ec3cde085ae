import { answer, type Question } from './answers.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
