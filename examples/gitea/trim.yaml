# Written by `toolcost trim`, for you to review. It keeps what the scripts of open-bugs,
# untriaged, last-comment, approved, latest-releases, changed-setting, mark-stale and file-bug
# read, with ids and paging fields.
# Modelled, scripted-expert on trimmed: 0.58× the cost on these tasks, and 0.74× with each task
# left out in turn.
version: 1
encoding: table
tools:
  # Saves 95% of its results (141,627 tokens become 7,004), over 39 calls in open-bugs, untriaged,
  # last-comment, approved, latest-releases, changed-setting, mark-stale and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
