import confetti from 'canvas-confetti';

const COLOURS = ['#e6c275', '#f4ecd8', '#c9a256', '#b91c2b', '#ffd97d'];

export function shower(): void {
  const board = document.querySelector('.surface')?.getBoundingClientRect();
  if (!board) return;
  const origin = { x: (board.x + board.width / 2) / innerWidth, y: (board.y + board.height / 2) / innerHeight };
  const size = Math.sqrt(board.width / 500);
  confetti({
    origin,
    colors: COLOURS,
    particleCount: 140,
    spread: 360,
    startVelocity: 30 * size,
    scalar: size,
    gravity: 0.55,
    ticks: 240,
  });
  document.querySelector('body > canvas')?.setAttribute('aria-hidden', 'true');
}

export function sweep(): void {
  confetti.reset();
}
