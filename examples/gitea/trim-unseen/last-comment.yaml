# Written by `toolcost trim --left-out`: the rules that every task but last-comment gives.
version: 1
encoding: json
tools:
  # Saves 92% of its results (126,567 tokens become 9,670), over 29 calls in open-bugs, untriaged,
  # approved, latest-releases, changed-setting, mark-stale and file-bug.
  rest_request:
    keep: [id, number, original_author_id, milestone.id, assignee.id, assignee.source_id, state,
           commit_id, dismissed, name, archived, tag_name]
