import { playShard } from '../../../simulation/shard.ts';

addEventListener('message', ({ data }) => postMessage(playShard(data)));
