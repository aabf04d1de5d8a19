import html
import re


def prose(files):
    body = re.sub(r'(?s)<style>.*?</style>|src="[^"]*"', "", files["report.html"])
    return html.unescape(re.sub(r"<[^>]+>", " ", body))
