"""A model's step by module, line and operator, with the steps of the plan that touch each entry."""

from collections.abc import Sequence

from msgspec import Struct, field

from diagnose.chart_data import LineTime, ModelChart, ModuleTime, OperatorTime, Times
from diagnose.diagnosis import Diagnosis, Step

_TOUCHED = 0.2  # of an entry's time, which a step must claim to be named beside it
_LISTED = 0.01  # of the GPU's time


class Row(Struct):
    """`steps` are numbers in the plan, from 1."""

    entry: ModuleTime | LineTime | OperatorTime
    time_s: float
    share: float
    steps: list[int]


class Point(Struct):
    """An operator in the roofline. `row` is its place among the operators."""

    row: int
    name: str
    x: float
    y: float
    roof: float
    time_s: float
    steps: list[int]


class ModelRows(Struct):
    chart: ModelChart
    modules: list[Row]
    lines: list[Row]
    operators: list[Row]
    own_times: list[Row]  # of each class of module without the modules within it, the largest first
    outside_s: float  # the time in no module, such as the optimizer's
    steps: list[int]  # those that touch any entry
    points: list[Point] = field(default_factory=list)


def model_rows(diagnosis: Diagnosis, plan: Sequence[Step]) -> ModelRows | None:
    chart = diagnosis.charts.model
    if chart is None or diagnosis.baseline or not chart.times.total_s:
        return None
    claims = [
        {name for place in step.findings for name in diagnosis.findings[place].claims} if is_here else set()
        for step, is_here in ((step, step.stretch == chart.region) for step in plan)
    ]

    def rows(entries: Sequence[ModuleTime | LineTime | OperatorTime], least: float = _LISTED) -> list[Row]:
        shares = ((entry, entry.times.total_s / chart.times.total_s) for entry in entries)
        return [Row(e, e.times.total_s, share, _touching(e.times, claims)) for e, share in shares if share >= least]

    modules, lines, operators = rows(chart.modules), rows(chart.lines), rows(chart.operators, _LISTED / 4)
    outside_s = chart.times.total_s - sum(module.times.total_s for module in chart.modules if len(module.path) == 1)
    steps = sorted({number for row in (*modules, *lines, *operators) for number in row.steps})
    found = ModelRows(chart, modules, lines, operators, rows(_own_times(chart.modules)), outside_s, steps)
    found.points = [point for place, row in enumerate(operators) if (point := _point(place, row))]
    return found


def _touching(times: Times, claims: list[set[str]]) -> list[int]:
    claimed = (max((times.claimed_s.get(name, 0) for name in names), default=0) for names in claims)
    return [number for number, own_s in enumerate(claimed, 1) if own_s > _TOUCHED * times.total_s]


def _own_times(modules: Sequence[ModuleTime]) -> list[ModuleTime]:
    """Each module's time counts for its own class, and against the class of the module around it."""
    classes = {module.path[-1]: ModuleTime(module.path[-1:], Times(0, 0, 0, 0, {}), "", 0) for module in modules}
    for module in modules:
        for name, sign in zip(reversed(module.path), (1, -1), strict=False):
            own = classes[name].times
            own.total_s += sign * module.times.total_s
            own.claimed_s |= {key: own.claimed_s.get(key, 0) + sign * s for key, s in module.times.claimed_s.items()}
    return sorted(classes.values(), key=lambda module: -module.times.total_s)


def _point(place: int, row: Row) -> Point | None:
    one = row.entry
    if not (isinstance(one, OperatorTime) and one.flops and one.bytes and one.reachable_gflops):
        return None
    name, rate = f"{one.name} {one.shapes}", one.flops / row.time_s / 1e9
    return Point(place, name, one.flops / one.bytes, rate, one.reachable_gflops, row.time_s, row.steps)
