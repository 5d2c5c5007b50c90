# Written by `toolcost trim --left-out`: the rules that every task but approved gives.
version: 1
encoding: json
tools:
  # Saves 89% of its results (120,721 tokens become 13,286), over 30 calls in open-bugs, untriaged,
  # last-comment, latest-releases, changed-setting, mark-stale and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, comments, name, archived, tag_name]
