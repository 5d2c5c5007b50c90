"""Holds two lists of tools, Anthropic's and then OpenAI's, against the providers' own types."""

import json
import sys
from pathlib import Path

from anthropic.types import ToolUnionParam
from openai.types.responses import ToolParam
from pydantic import TypeAdapter

lines = Path(sys.argv[1]).read_text().splitlines()
for line, kind in zip(lines, [ToolUnionParam, ToolParam], strict=True):
    sent = json.loads(line)
    understood = TypeAdapter(list[kind]).validate_python(sent)
    assert [tool.keys() for tool in understood] == [tool.keys() for tool in sent], understood
    print(sum(tool.get("defer_loading", False) for tool in understood))
