import type {IconName} from '../ui/icon';

export interface Section {
  id: string;
  title: string;
  icon: IconName;
  elements: readonly string[];
  /** What such things are for, and what happens without any. */
  purpose: string;
  hasSheet?: boolean;
  /** Their order changes what happens. */
  isOrdered?: boolean;
}

/** The last takes every element that no other names, so a new one needs no work here. */
export const sections: readonly Section[] = [
  {
    id: 'unit-types', title: 'Unit types', icon: 'unit', elements: ['unit-type'], hasSheet: true,
    purpose: 'A unit type is a kind of fighter, such as a knight: its picture, its stats and its abilities. Every unit on the map has one.',
  },
  {
    id: 'abilities', title: 'Abilities', icon: 'ability', elements: ['ability'],
    purpose: 'An ability is something that a unit can do, made of effects such as damage, healing and a push. Without any, units can only walk.',
  },
  {
    id: 'items', title: 'Items', icon: 'item', elements: ['item'], hasSheet: true,
    purpose: 'An item is a weapon, a potion or anything else that a unit carries. It can lend abilities and change stats. A battle needs none.',
  },
  {
    id: 'piles', title: 'Piles', icon: 'pile', elements: ['pile'], isOrdered: true,
    purpose: 'A pile is an ordered list of items, such as a deck or a hand of cards. Every team and unit has each pile, and its own form says what that holds at first.',
  },
  {
    id: 'states', title: 'States', icon: 'state', elements: ['state'],
    purpose: 'A state is something that lasts on a unit or on the ground, such as poison, a shield or fire. An ability gives one with the effect “Give a state”.',
  },
  {
    id: 'terrain', title: 'Terrain', icon: 'terrain', elements: ['terrain'],
    purpose: 'Terrain is what the map is painted with. It can slow a walk, block the way or the view, and act on whoever stands on it.',
  },
  {
    id: 'teams', title: 'Teams', icon: 'team', elements: ['team'], isOrdered: true,
    purpose: 'For now there are two teams: you play Player, and the computer plays Enemy. Add a third, or edit these two to rename them or to play against a friend.',
  },
  {
    id: 'goals', title: 'Goals', icon: 'goal', elements: ['win', 'lose', 'objective'],
    purpose: 'For now the battle is won when the last enemy falls, and lost when your last unit does. A way to win takes the place of the first, and a way to lose adds to the second.',
  },
  {
    id: 'triggers', title: 'Triggers', icon: 'trigger', elements: ['on'], isOrdered: true,
    purpose: 'A trigger makes something happen by itself: a line of dialogue as the battle starts, reinforcements in round 3, or a reward when a foe falls.',
  },
  {
    id: 'tables', title: 'Tables', icon: 'sheet', elements: ['table'],
    purpose: 'A table holds numbers that an expression looks up by row and column, such as the damage that each unit type does to each other.',
  },
  {id: 'more', title: 'Settings', icon: 'more', elements: [], purpose: ''},
];

export const sectionOf = (element: string): string => sections.find(({elements}) => elements.includes(element))?.id ?? 'more';
