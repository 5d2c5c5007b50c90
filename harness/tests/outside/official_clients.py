"""Calls a base URL with the official clients, and prints the usage that each of them saw.

Usage: official_clients.py BASE_URL

Each line is a JSON list: whole prompt, cache read and output tokens, then the number of tool calls.
"""

import json
import sys

import anthropic
import openai
from anthropic.types import Message, MessageParam, ToolParam
from openai.types.chat import ChatCompletion, ChatCompletionUserMessageParam
from openai.types.responses import Response

MODEL = "stand-in"
KEY = "dummy-key-that-must-not-leak"
QUESTION = "Which gate?"


def show(*figures: int | None) -> None:
    print(json.dumps(figures))


def show_message(message: Message) -> None:
    usage = message.usage
    read, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
    calls = sum(block.type == "tool_use" for block in message.content)
    show(usage.input_tokens + read + written, read, usage.output_tokens, calls)


def show_completion(completion: ChatCompletion) -> None:
    usage = completion.usage
    assert usage and usage.prompt_tokens_details
    calls = len(completion.choices[0].message.tool_calls or [])
    read = usage.prompt_tokens_details.cached_tokens
    show(usage.prompt_tokens, read, usage.completion_tokens, calls)


def show_response(response: Response) -> None:
    usage = response.usage
    assert usage
    calls = sum(item.type == "function_call" for item in response.output)
    show(usage.input_tokens, usage.input_tokens_details.cached_tokens, usage.output_tokens, calls)


def call_messages(base_url: str) -> None:
    api = anthropic.Anthropic(base_url=base_url, api_key=KEY).messages
    messages: list[MessageParam] = [{"role": "user", "content": QUESTION}]
    tools: list[ToolParam] = [{"name": "AircraftDetail", "input_schema": {"type": "object"}}]
    show_message(api.create(model=MODEL, max_tokens=500, messages=messages, tools=tools))
    with api.stream(model=MODEL, max_tokens=500, messages=messages, tools=tools) as stream:
        show_message(stream.get_final_message())


def call_openai(base_url: str) -> None:
    client = openai.OpenAI(base_url=f"{base_url}/v1", api_key=KEY)
    messages: list[ChatCompletionUserMessageParam] = [{"role": "user", "content": QUESTION}]
    show_completion(client.chat.completions.create(model=MODEL, messages=messages))
    with client.chat.completions.stream(
        model=MODEL, messages=messages, stream_options={"include_usage": True}
    ) as chunks:
        show_completion(chunks.get_final_completion())
    show_response(client.responses.create(model=MODEL, input=QUESTION))
    with client.responses.stream(model=MODEL, input=QUESTION) as events:
        show_response(events.get_final_response())


if __name__ == "__main__":
    call_messages(sys.argv[1])
    call_openai(sys.argv[1])
