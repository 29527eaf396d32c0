"""A renderer takes a `Diagnosis` and gives a string."""

import json

from diagnose.diagnosis import Diagnosis
from diagnose.errors import DiagnoseError
from diagnose.renderers.templates import render_template
from diagnose.renderers.view import View
from diagnose.terminal import Style

__all__ = ["SUFFIXES", "Style", "render", "write_verdict"]

SUFFIXES = {"text": ".txt", "markdown": ".md", "html": ".html", "json": ".json"}


def render(diagnosis: Diagnosis, output_format: str = "text", style: Style | None = None) -> str:
    if output_format not in SUFFIXES:
        raise DiagnoseError(f"unknown format '{output_format}': choose {', '.join(SUFFIXES)}")
    if output_format == "json":
        return json.dumps(diagnosis.to_dict(), allow_nan=False) + "\n"
    style = style or Style()
    page = "why" if diagnosis.why and output_format == "text" else "report"
    view = View(diagnosis, style.everything)
    context = {"d": diagnosis, "view": view}
    if output_format == "html":
        from diagnose.renderers.html import html_context

        context |= html_context(view)
    return render_template(f"{page}{SUFFIXES[output_format]}.j2", style, **context)


def write_verdict(diagnosis: Diagnosis) -> str:
    return " ".join(render_template("verdict.j2", Style(), d=diagnosis, view=View(diagnosis)).split())
