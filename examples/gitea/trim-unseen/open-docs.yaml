# Written by `toolcost trim --left-out`: the rules that every task but
# open-docs gives.
version: 1
encoding: json
tools:
  # Saves 88% of its results (161,582 tokens become 20,120), over 53 calls in
  # open-bugs, untriaged, last-comment, last-reply, approved, latest-releases,
  # changed-setting, mark-stale, mark-older and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
