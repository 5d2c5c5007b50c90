"""Converts an agent's own files to ATIF with Harbor's converter.

Usage: harbor_trajectory.py claude-code|codex FOLDER OUTPUT
"""

import json
import sys
from pathlib import Path

from harbor.agents.installed.claude_code import ClaudeCode
from harbor.agents.installed.codex import Codex

agent, folder, output = sys.argv[1:]
converter = {"claude-code": ClaudeCode, "codex": Codex}[agent](logs_dir=Path(folder))
trajectory = converter.convert_trajectory(Path(folder))
Path(output).write_text(json.dumps(trajectory.to_json_dict(), indent=2))
