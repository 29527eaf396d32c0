"""What the knowledge base says of the names in a trace: which call waits, which copy is an upload, and so on."""

import numpy as np

from diagnose.knowledge.model import Knowledge
from diagnose.read.capture import Spans
from diagnose.support.arrays import Floats, Mask
from diagnose.support.texts import MISSING, Texts


class Meanings:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge

    def values(self, metric: str, spans: Spans) -> Floats:
        return self.of_names(metric, spans.name)

    def of_names(self, metric: str, names: Texts) -> Floats:
        used = compacted(names)
        return used.spread(self.knowledge.metrics[metric].values_by_name(used.names))

    def __call__(self, flag: str, spans: Spans) -> Mask:
        return np.asarray(self.values(flag, spans) == 1)


def compacted(texts: Texts) -> Texts:
    """Without the names that no row holds, since matching a name is slow."""
    used = texts.used_codes()
    codes = np.full(len(texts.names) + 1, MISSING, np.int32)
    codes[used] = np.arange(len(used))
    return Texts(codes[texts.codes], [texts.names[code] for code in used.tolist()])
