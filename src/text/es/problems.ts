import type { Messages } from '../messages.ts';
import { list } from './grammar.ts';

export const problems: Messages['problems'] = {
  deal(problem) {
    switch (problem.kind) {
      case 'unknown-deal':
        return `«${problem.name}» no es un reparto. Prueba con un número como 482113907, con pysol:7 o con daily.`;
      case 'deal-out-of-range':
        return `No existe el reparto «${problem.name}»: estos repartos van del ${problem.first} al ${problem.last}.`;
      case 'no-such-date':
        return `«${problem.name}» no es una fecha válida. Escríbela como daily:2027-01-31.`;
      case 'undated-daily':
        return 'Aquí el reparto del día necesita su fecha, como en daily:2027-01-31.';
      case 'broken-deck-name':
        return `«${problem.name}» no forma una baraja completa. Puede que se haya cortado o cambiado una parte.`;
      case 'no-next-deal':
        return `No hay ningún reparto después de «${problem.name}».`;
    }
  },
  game(problem) {
    switch (problem.kind) {
      case 'illegal-move':
        return `«${problem.move}» no es una jugada válida aquí.`;
      case 'unknown-game':
        return `No hay ningún juego llamado «${problem.name}». Los juegos son ${list(problem.games)}.`;
      case 'bad-riders':
        return `«${problem.riders}» no vale para los pasajeros. Indica una o más cabinas del 1 al 12, sin repetir, como en 1,3.`;
      case 'bad-seconds':
        return `«${problem.seconds}» no vale como cuenta atrás. Indica un número entero de segundos hasta 3600, o 0 para quitarla.`;
      case 'bad-forks':
        return `«${problem.forks}» no vale para las bifurcaciones. Indica horas del 1 al 12, sin repetir, como en 2,4,6.`;
      case 'bad-level':
        return `No existe el nivel «${problem.level}»: los niveles van del 1 al 60.`;
      case 'bad-day':
        return `«${problem.day}» no es una fecha válida. Escríbela como 2027-01-31.`;
      case 'bad-grade':
        return `No existe el grado «${problem.grade}»: los grados van del 1 al 7.`;
      case 'too-few-kings':
        return 'Este reparto no se puede ganar: necesita cinco reyes o más, y la baraja tiene cuatro. Prueba con otro.';
      case 'short-deck':
        return `Este juego necesita las 52 cartas, y la baraja tiene ${problem.cards}.`;
    }
  },
  shuffle(problem) {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `«${problem.shuffle}» no es una forma de barajar. Indica riffle u overhand, y de 0 a ${problem.most} veces, como en riffle:3.`;
      case 'bad-pack':
        return `«${problem.pack}» no es una baraja ordenada. Elige ranks, reversed o suits.`;
      case 'pack-without-shuffle':
        return 'Una baraja ordenada necesita una forma de barajar, como riffle:3.';
    }
  },
};
