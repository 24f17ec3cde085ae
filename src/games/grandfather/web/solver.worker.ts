import { answer, type Question } from '../solver/questions.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
