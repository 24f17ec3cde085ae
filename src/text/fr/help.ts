import type { Messages } from '../messages.ts';

export const help: Messages['help'] = {
  clock: {
    turn: 'Douze tas forment le cadran, avec un autre au centre. Retournez la première carte du centre.',
    slide:
      'Glissez-la, face visible, sous le tas de son heure. Retournez la première carte de ce tas, et ainsi de suite.',
    courts: 'L’as vaut 1, le valet (J) 11 et la dame (Q) 12. Les rois (K) vont au centre.',
    kings:
      'Les trois premiers rois sont sans danger. Le quatrième arrête la partie : c’est gagné s’il sort en tout dernier.',
    input:
      'Touchez la carte ou son heure, faites-la glisser ou appuyez sur Espace. Il n’y a rien à décider, et une donne sur 13 réussit.',
    history:
      'La réussite de l’horloge s’appelle en anglais Clock Patience, et parfois Travellers, Hidden Cards, Sundial ou Four of a Kind. Présente dans les livres britanniques depuis le XIXe siècle, elle apprenait les cartes aux enfants qui ne savaient pas encore lire.',
  },
  keysTitle: 'Touches',
  space: 'Espace',
  enter: 'Entrée',
  keys: {
    main: 'Activer le bouton principal',
    hear: 'Réécouter la carte ou, à la fin, redonner',
    move: 'Une fois sur la table, passer d’un tas à l’autre',
    press: 'Choisir ce tas',
    send: 'Envoyer la carte sur son tas',
    column: 'Choisir cette colonne',
    putDown: 'Reposer la carte',
    undo: 'Annuler',
    redo: 'Rétablir',
    pause: 'Jeu automatique ou pause',
    why: 'À la fin, voir pourquoi',
    check: 'Vérifier si l’on peut encore gagner',
    back: 'Revenir là où l’on pouvait gagner',
    list: 'Cette liste',
  },
  credits: 'Figures d’Adrian Kennard. Vos parties restent sur cet appareil.',
  licences: 'Licences',
};
