"""Talks to a server with the official MCP client, and prints what it saw as JSON.

Usage: mcp_client.py MODE (URL | COMMAND...)
"""

import asyncio
import json
import sys

from mcp import Client, StdioServerParameters
from mcp.types import CallToolResult, TextContent


def summary(result: CallToolResult) -> dict[str, object]:
    texts = [block.text for block in result.content if isinstance(block, TextContent)]
    return {"text": "".join(texts), "is_error": result.is_error}


async def main(mode: str, target: str, arguments: list[str]) -> None:
    server = target if "://" in target else StdioServerParameters(command=target, args=arguments)
    async with Client(server, mode=mode) as client:
        listed = await client.list_tools()
        found = await client.call_tool("getFlight", {"id": "FL-0001", "fields": "gate"})
        missing = await client.call_tool("getFlight", {"id": "FL-9999"})
        seen = {
            "version": client.protocol_version,
            "tools": [tool.name for tool in listed.tools],
            "found": summary(found),
            "missing": summary(missing),
        }
    print(json.dumps(seen))


asyncio.run(main(sys.argv[1], sys.argv[2], sys.argv[3:]))
