import type {IconName} from '../ui/icon';

export interface Section { id: string; title: string; icon: IconName; elements: readonly string[] }

/** The last takes every element that no other names, so a new one needs no work here. */
export const sections: readonly Section[] = [
  {id: 'unit-types', title: 'Unit types', icon: 'unit', elements: ['unit-type']},
  {id: 'abilities', title: 'Abilities', icon: 'ability', elements: ['ability']},
  {id: 'items', title: 'Items', icon: 'item', elements: ['item']},
  {id: 'states', title: 'States', icon: 'state', elements: ['state']},
  {id: 'terrain', title: 'Terrain', icon: 'terrain', elements: ['terrain']},
  {id: 'teams', title: 'Teams', icon: 'team', elements: ['team']},
  {id: 'goals', title: 'Goals', icon: 'goal', elements: ['win', 'lose', 'objective']},
  {id: 'triggers', title: 'Triggers', icon: 'trigger', elements: ['on']},
  {id: 'more', title: 'Settings', icon: 'more', elements: []},
];

export const sectionOf = (element: string): string => sections.find(({elements}) => elements.includes(element))?.id ?? 'more';
