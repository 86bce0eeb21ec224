{ Bug: the counts are signed 32-bit numbers, which wrap. }
program travels;
{$Q-}{$R-}
var
  ways: array[1..43, 1..43] of longint;  { room for a jump of 9 past the edge }
  n, r, c, jump: longint;
  ch: char;
begin
  while not seekeof do
  begin
    read(n);
    if n = -1 then break;
    fillchar(ways, sizeof(ways), 0);
    ways[1, 1] := 1;
    for r := 1 to n do
      for c := 1 to n do
      begin
        repeat read(ch) until (ch in ['0'..'9']) or eof;
        jump := ord(ch) - ord('0');
        if jump <= 0 then continue;
        inc(ways[r + jump, c], ways[r, c]);
        inc(ways[r, c + jump], ways[r, c]);
      end;
    writeln(ways[n, n]);
  end;
end.
