"""Draws the chart of bytes for each frame."""

from collections.abc import Sequence

_LEFT, _SCALE, _PITCH = 250, 0.42, 30


def bar_chart(bars: Sequence[tuple[str, float, float, float]]) -> str:
    """Each bar is a label, and the bytes for stock luma, for Treetop and at the least."""
    height = 64 + _PITCH * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {height}" '
        'font-family="sans-serif" font-size="13" fill="#222">',
        f'<rect width="760" height="{height}" fill="white"/>',
        '<text x="12" y="24" font-weight="bold">Bytes on the bus for each frame</text>',
    ]
    for x, fill, name in ((330, "#2f7d46", "Treetop"), (430, "#d5d9d6", "stock luma")):
        parts.append(f'<rect x="{x}" y="13" width="14" height="14" fill="{fill}"/>')
        parts.append(f'<text x="{x + 20}" y="24">{name}</text>')
    parts.append('<path d="M556 10v20" stroke="#222" stroke-width="2"/>')
    parts.append('<text x="566" y="24">the least found</text>')
    for row, (label, stock, ours, least) in enumerate(bars):
        y = 50 + _PITCH * row
        parts.append(f'<text x="{_LEFT - 8}" y="{y + 14}" text-anchor="end">{label}</text>')
        for value, fill in ((stock, "#d5d9d6"), (ours, "#2f7d46")):
            width = round(value * _SCALE)
            parts.append(f'<rect x="{_LEFT}" y="{y}" width="{width}" height="20" fill="{fill}"/>')
            parts.append(f'<text x="{_LEFT + width + 6}" y="{y + 14}">{value:.0f}</text>')
        x = _LEFT + round(least * _SCALE)
        parts.append(f'<path d="M{x} {y - 2}v24" stroke="#222" stroke-width="2"/>')
    return "\n".join([*parts, "</svg>\n"])
