/** For each player, the players that an arrow leads to. */
export type Graph = readonly (readonly number[])[];

export function graphOf(size: number, arrows: Iterable<readonly [from: number, to: number]>): Graph {
  const graph = Array.from({ length: size }, (): number[] => []);
  for (const [from, to] of arrows) graph[from].push(to);
  return graph;
}

/**
 * Breadth-first search. Maps each player reachable from `start` to the one before it on a shortest path.
 * `start` itself is among them only if it lies on a cycle.
 */
export function reach(graph: Graph, start: number): Map<number, number> {
  const previous = new Map<number, number>();
  const seen = new Uint8Array(graph.length);
  const queue = [start];
  for (const from of queue) {
    for (const to of graph[from]) {
      if (seen[to]) continue;
      seen[to] = 1;
      previous.set(to, from);
      queue.push(to);
    }
    if (previous.size === graph.length) break;
  }
  return previous;
}
