# Turns one chapter of the tutorial into a shell script: its `sh` blocks run, its `rust` blocks go to
# the files that they name, and its `console` block goes to `shown.txt`.
/^## / { is_wanted = ($2 == chapter ".") }
!is_wanted { next }

/^```$/ { if (block != "sh") print "END_OF_LISTING"; block = ""; next }
/^```/ {
  block = substr($0, 4)
  if (block == "rust") {
    getline
    is_continued = sub(/, continued$/, "")
    print (is_continued ? "{ echo; cat; } >> " : "cat > ") $2 " <<'END_OF_LISTING'"
  } else if (block == "console") {
    print "cat > shown.txt <<'END_OF_LISTING'"
  } else if (block != "sh") {
    print "echo 'no check for a block of " block "' >&2; exit 1"
  }
  next
}
block != "" { print }
