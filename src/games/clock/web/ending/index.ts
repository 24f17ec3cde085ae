// What only an ending needs. It is fetched while the game is played.
import './ending.css';

export { Cuckoo } from './Cuckoo.tsx';
export { reasonsFor } from './reasons.tsx';
