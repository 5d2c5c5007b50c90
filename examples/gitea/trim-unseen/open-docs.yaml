# Written by `toolcost trim`, for you to review. It keeps what the scripts of open-bugs,
# untriaged, last-comment, approved, latest-releases, changed-setting, mark-stale and file-bug
# read, with ids and paging fields.
# Modelled, scripted-expert on trimmed: 0.61× the cost on these tasks, and 0.72× with each task
# left out in turn.
version: 1
encoding: json
tools:
  # Saves 89% of its results (141,627 tokens become 16,190), over 39 calls in open-bugs, untriaged,
  # last-comment, approved, latest-releases, changed-setting, mark-stale and file-bug.
  rest_request:
    keep: [id, number, user.id, user.login, user.source_id, original_author_id, milestone.id,
           assignee.id, assignee.source_id, state, comments, commit_id, dismissed, name, archived,
           tag_name]
