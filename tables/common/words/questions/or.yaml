# With one of these, "or" only widens a yes-or-no question, and offers no choice of answers.
- widens = any, either, NOT, BE+THERE, ASKING, SOMEONE, INDEFINITE, CAN, ever, whether,
  or+so/two/three/more/less/what/otherwise/other/similar/worse END, sooner+or+later,
  DO+I see/hear/find/notice/spot/smell/have/know/recognise/recognize/remember/own/carry,
  DO WHO have/own/carry/sell/stock/notice/see/hear, DO THING/WHO have,
  safe/fit/possible/able/enough+to, HAVE+I, HAVE WHO got/seen/heard
