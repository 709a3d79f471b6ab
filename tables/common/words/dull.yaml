# Words of four letters or more that two aspects may share without saying the same thing.
rows:
  - about after again always before been cannot can't does ever every everything
  - from have here into just more most much never nobody nothing once only other over
  - some somebody someone something still than that their them there they this through
  - under until what when where which while whom will with without won't your
  - anyone anything both even everybody everyone known knows like many wants whatever whoever
