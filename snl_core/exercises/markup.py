"""A question's HTML as plain text, for a key, a report or an autograder."""

import re
from html import unescape

RAISED = str.maketrans("0123456789n", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ")
IN_PLAIN_TEXT = {
    r'(?s)<(div|span) class="snl-in-rows.*?</\1>': "",  # the key is in columns, as exams are
    "<table>": "[",
    "</td></tr></tbody></table>": "]",
    "</t[dh]></tr>": "; ",
    "<br>|</li>|</t[dh]>": " ",
    "<sup>": "^",
    "<[^>]+>": "",
}


def plain(html: str) -> str:
    html = re.sub(r"<sup>([\dn]+)</sup>", lambda power: power[1].translate(RAISED), html)
    for markup, text in IN_PLAIN_TEXT.items():
        html = re.sub(markup, text, html)
    return unescape(html)
