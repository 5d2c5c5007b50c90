# Written by `toolcost trim --left-out`: the rules that every task but open-bugs gives.
version: 1
encoding: json
tools:
  # Saves 89% of its results (140,457 tokens become 15,443), over 38 calls in untriaged,
  # last-comment, approved, latest-releases, changed-setting, mark-stale and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
