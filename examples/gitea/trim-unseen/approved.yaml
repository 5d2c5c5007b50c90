# Written by `toolcost trim --left-out`: the rules that every task but
# approved gives.
version: 1
encoding: json
tools:
  # Saves 87% of its results (141,482 tokens become 17,729), over 45 calls in
  # open-bugs, open-docs, untriaged, last-comment, last-reply, latest-releases,
  # changed-setting, mark-stale, mark-older and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, comments, name, archived, tag_name]
