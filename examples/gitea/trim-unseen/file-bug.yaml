# Written by `toolcost trim --left-out`: the rules that every task but file-bug gives.
version: 1
encoding: json
tools:
  # Saves 89% of its results (140,118 tokens become 15,341), over 36 calls in open-bugs, untriaged,
  # last-comment, approved, latest-releases, changed-setting and mark-stale.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
