"""Holds Responses requests, one JSON object per line of a file, against OpenAI's own types."""

import json
import sys
from pathlib import Path

from openai.types.responses.response_create_params import ResponseCreateParamsStreaming
from pydantic import TypeAdapter

REQUEST = TypeAdapter(ResponseCreateParamsStreaming)

for line in Path(sys.argv[1]).read_text().splitlines():
    sent = json.loads(line)
    understood = REQUEST.validate_python(sent)
    # Lists that are typed as iterables are validated only as they are read.
    tools, items = list(understood["tools"]), list(understood["input"])
    assert understood.keys() == sent.keys(), sent.keys() - understood.keys()
    assert tools == sent["tools"], tools
    assert [item.keys() for item in items] == [item.keys() for item in sent["input"]], items
    print(len(items))
