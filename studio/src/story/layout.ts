import {Graph, layout} from '@dagrejs/dagre';
import type {Story} from '../engine/protocol';

export interface Point { x: number; y: number }
/** `x` and `y` are its middle. */
export interface Box extends Point { width: number; height: number }
export interface Layout {
  width: number;
  height: number;
  stages: Box[];
  /** For each of the story's ways; undefined for one that leads nowhere. */
  ways: ({label: Box; path: string} | undefined)[];
}

const labelWidth = (label: string): number => Math.min(24 + 7 * label.length, 190);

/** An SVG path from the first point to the last, which bends toward those between. */
function curveThrough(points: readonly Point[]): string {
  const [start, ...rest] = points, end = rest.pop()!;
  const bends = rest.map((point, at) => {
    const next = rest[at + 1], to = next ? {x: (point.x + next.x) / 2, y: (point.y + next.y) / 2} : end;
    return `Q${point.x} ${point.y} ${to.x} ${to.y}`;
  });
  return `M${start!.x} ${start!.y}${bends.join('') || `L${end.x} ${end.y}`}`;
}

/** A way from a stage to itself, out of its right side and round by its label. */
function loopOf({x, y, width}: Box, label: Box): string {
  const side = x + width / 2;
  return `M${side} ${y + 24}Q${label.x} ${y + 30} ${label.x} ${label.y}Q${label.x} ${y - 30} ${side} ${y - 24}`;
}

/** From the top down. */
export function layOut({stages, ways}: Story): Layout {
  const graph = new Graph({multigraph: true}).setGraph({nodesep: 28, edgesep: 14, ranksep: 48, marginx: 32, marginy: 32});
  stages.forEach((_, at) => graph.setNode(`${at}`, {width: 260, height: 62}));
  ways.forEach(({from, to, label}, at) => {
    if (to !== undefined) graph.setEdge(`${from}`, `${to}`, {width: labelWidth(label), height: 24, labelpos: 'c'}, `${at}`);
  });
  layout(graph);
  const {width, height} = graph.graph() as Box;
  return {
    width,
    height,
    stages: stages.map((_, at) => graph.node(`${at}`) as Box),
    ways: ways.map(({from, to}, at) => {
      const edge = to === undefined ? undefined : graph.edge(`${from}`, `${to}`, `${at}`) as Box & {points: Point[]};
      return edge && {label: edge, path: from === to ? loopOf(graph.node(`${from}`) as Box, edge) : curveThrough(edge.points)};
    }),
  };
}
