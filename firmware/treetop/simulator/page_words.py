"""Puts the page into the box's language. Its words are marked {{like this}} in index.html."""

import html
import re

from treetop.languages import translator

MARKED = re.compile(r"\{\{(.+?)\}\}")

_ESCAPED_EMPHASIS = re.compile(r"&lt;(/?(?:b|i|strong|code))&gt;")


def translated_page(template: str, language: str) -> str:
    """A catalogue may bring emphasis with it, and no other markup."""

    def translate(marked: re.Match[str]) -> str:
        return _ESCAPED_EMPHASIS.sub(r"<\1>", html.escape(translator(language)(marked[1])))

    return MARKED.sub(translate, template).replace('lang="en"', f'lang="{language}"', 1)
