"""Finishes an HTML page: it gets our scripts, and a policy under which the browser runs no other.

A template may come with a stranger's repository, so what a user's templates wrote is also cleaned of all that can act.
"""

import hashlib
import re
from functools import cache
from importlib.resources import files

from msgspec import Struct, field

from diagnose.renderers.templates import render_template
from diagnose.terminal import Style

LIBRARY_FILE = "plotly.min.js"
_POLICY = (
    '<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src \'none\'; script-src '
    "'nonce-{}'; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'\">"
)
_FRAME = """<!doctype html>
<html lang="en"><head><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"></head><body>{}</body></html>
"""
_NEEDS_LIBRARY = 'class="chart"'  # a chart that is plain HTML has a second class
_DATA = re.compile(r'<script type="application/json">[^<]*</script>')
_MORE_TAGS = "title style main section button input tfoot svg g path circle rect line polygon polyline text"
_ATTRIBUTES = """id class style title role hidden open tabindex scope colspan rowspan href rel src alt width height type
placeholder lang viewBox d fill stroke stroke-width transform points x y x1 y1 x2 y2 cx cy r rx"""


class Site(Struct, frozen=True):
    """A folder of pages, which share one copy of the plotting library and link back to `home`."""

    home: str = ""
    title: str = ""
    pages: dict[str, str] = field(default_factory=dict)  # the files of the pages that it links to, by their ids


@cache
def plotting_library() -> str:
    script = (files("plotly") / "package_data" / LIBRARY_FILE).read_text(encoding="utf-8")
    return re.sub(r"<(?=/script|!--)", r"\\x3c", script, flags=re.IGNORECASE)


def finished(page: str, style: Style, site: Site | None, charts: str = "") -> str:
    """`charts` names the script that draws them. The nonce is the page's own digest, which no template can know."""
    if style.templates:
        page = _FRAME.format(_cleaned(page) + "".join(_DATA.findall(page)))
    nonce = hashlib.sha256(page.encode(errors="replace")).hexdigest()[:32]
    scripts = [f">{render_template('page.js', Style())}"]
    if _NEEDS_LIBRARY in page:
        scripts += [f' src="{LIBRARY_FILE}">' if site else f">{plotting_library()}"]
    if charts:
        scripts += [f">{render_template(charts, Style())}"]
    before, end, after = page.replace("<head>", f"<head>{_POLICY.format(nonce)}", 1).rpartition("</body>")
    return "".join([before, *(f'<script nonce="{nonce}"{script}</script>\n' for script in scripts), end, after])


def _cleaned(page: str) -> str:
    import nh3

    return nh3.clean(
        page,
        tags=nh3.ALLOWED_TAGS | set(_MORE_TAGS.split()),
        clean_content_tags={"script"},
        attributes={"*": set(_ATTRIBUTES.split())},
        generic_attribute_prefixes={"data-", "aria-"},
        attribute_filter=lambda tag, name, value: None if name == "href" and "data:" in value.lower() else value,
        url_schemes={"http", "https", "mailto", "data"},
        link_rel=None,
    )
