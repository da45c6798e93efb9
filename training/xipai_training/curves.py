from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from .run import Record

COLUMNS = 4


def plot_curves(history: list[Record], path: Path) -> None:
    """Each column of the history against its first."""
    time, *names = history[0]
    rows = -(-len(names) // COLUMNS)
    figure = Figure(figsize=(3 * COLUMNS, 2.2 * rows), layout="constrained")
    for place, name in enumerate(names, 1):
        axes = figure.add_subplot(rows, COLUMNS, place, title=name)
        axes.plot([record[time] for record in history], [record[name] for record in history], ".-")
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.grid(alpha=0.3)
    figure.supxlabel(time)
    figure.savefig(path, dpi=80)
