{ Bug: depth-first search prints the first route it finds, not the shortest. }
const
  u: array[1..8] of longint = (-1, -1, 0, 1, 1, 1, 0, -1);
  v: array[1..8] of longint = (0, 1, 1, 1, 0, -1, -1, -1);
var
  a: array[1..100, 1..100] of longint;
  b: array[1..100, 1..100, 1..8] of boolean;
  w, h, i, j: longint;

procedure go(p, q, came, t: longint);
var k, pp, qq: longint;
begin
  if (p = h) and (q = w) then begin writeln(t); halt; end;
  for k := 1 to 8 do begin
    pp := p + u[k] * a[p, q];
    qq := q + v[k] * a[p, q];
    if (k <> came) and (pp > 0) and (qq > 0) and (pp <= h) and (qq <= w) then
      if not b[pp, qq, k] then begin
        b[pp, qq, k] := true;
        go(pp, qq, k, t + 1);
      end;
  end;
end;

begin
  read(w, h);
  for i := 1 to h do for j := 1 to w do read(a[i, j]);
  go(1, 1, 0, 0);
  writeln('NEVER');
end.
