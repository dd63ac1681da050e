"""The answer by another principle: a graph library's weighted shortest paths. It shares no code."""

import networkx


def water_for(fish, n, size):
    graph = networkx.grid_2d_graph(n, n)
    graph.remove_nodes_from([cell for cell, value in fish.items() if value > size])
    return graph


def oracle_meals(rows):
    """Yields (cell, distance, the other cells that tied, the graph that was searched)."""
    cells = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    (shark,) = (cell for cell, value in cells.items() if value == 9)
    fish = {cell: value for cell, value in cells.items() if 1 <= value <= 6}
    for size in (meals for meals in range(2, len(cells) + 2) for _ in range(meals)):
        graph = water_for(fish, len(rows), size)
        lengths = networkx.single_source_dijkstra_path_length(graph, shark)
        edible = {cell: lengths[cell] for cell, value in fish.items() if value < size and cell in lengths}
        if not edible:
            return
        least = min(edible.values())
        shark, *others = sorted(cell for cell, length in edible.items() if length == least)
        del fish[shark]
        yield shark, least, others, graph


def oracle(rows):
    return sum(distance for _, distance, _, _ in oracle_meals(rows))
