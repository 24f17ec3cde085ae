import { parentPort } from 'node:worker_threads';
import { playShard } from '../../simulation/shard.ts';

parentPort?.on('message', (shard) => parentPort?.postMessage(playShard(shard)));
