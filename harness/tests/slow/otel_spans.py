"""Writes an agent's two model calls and one tool call with the OpenTelemetry SDK.

Usage: otel_spans.py OUTPUT RESULT
"""

import sys

from opentelemetry.exporter.otlp.json.file.trace_exporter import FileSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.util.genai import types
from opentelemetry.util.genai.handler import TelemetryHandler

output, result = sys.argv[1:]
provider = TracerProvider(resource=Resource({"service.name": "helpdesk"}))
provider.add_span_processor(SimpleSpanProcessor(FileSpanExporter(output)))
handler = TelemetryHandler(tracer_provider=provider)
messages = [types.InputMessage("user", [types.TextPart("Which issue is the oldest?")])]


def chat(reply, prompt, read, written, generated):
    with handler.inference("anthropic", request_model="claude-haiku-4-5") as call:
        call.system_instruction = [types.TextPart("Be brief.")]
        call.tool_definitions = [types.FunctionToolDefinition("list_issues", "Lists.", {})]
        call.input_messages = list(messages)
        call.output_messages = [types.OutputMessage("assistant", [reply], "stop")]
        call.input_tokens, call.output_tokens = prompt, generated
        call.cache_read_input_tokens, call.cache_write_input_tokens = read, written
    messages.append(types.InputMessage("assistant", [reply]))


with handler.invoke_local_agent(request_model="claude-haiku-4-5") as agent:
    chat(types.ToolCallRequestPart({}, "list_issues", "c1"), 1000, 0, 900, 50)
    with handler.tool("list_issues", tool_call_id="c1") as tool:
        tool.arguments, tool.tool_result = {}, result
    messages.append(types.InputMessage("tool", [types.ToolCallResponsePart(result, "c1")]))
    chat(types.TextPart("It is 7003."), 3400, 900, 2400, 10)
    agent.input_tokens, agent.output_tokens = 4400, 60
provider.shutdown()
