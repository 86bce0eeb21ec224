{ Bug: powers are stored in 16 bits, so those above 32767 are mangled. }
program gourd;
const
  dx: array[1..4] of longint = (0, 0, -1, 1);
  dy: array[1..4] of longint = (-1, 1, 0, 0);
var
  power: array[1..100, 1..100] of smallint;
  dist: array[1..100, 1..100] of longint;
  qx, qy: array[1..10000] of longint;
  n, m, k, i, a, b, sx, sy, gx, gy, head, tail: longint;
  x, y, p: int64;
begin
  while not seekeof do
  begin
    read(n, m, k);
    fillchar(power, sizeof(power), 0);
    fillchar(dist, sizeof(dist), 255);
    for i := 1 to k do
    begin
      read(a, b, p);
      power[a, b] := p;
    end;
    read(sx, sy, gx, gy);
    head := 0; tail := 1;
    qx[1] := sx; qy[1] := sy;
    dist[sx, sy] := 0;
    while head < tail do
    begin
      inc(head);
      for i := 1 to 4 do
      begin
        x := qx[head] + dx[i];
        y := qy[head] + dy[i];
        while (x > 1) and (x < n) and (y > 1) and (y < m) and (power[x, y] > 0) do
        begin
          p := power[x, y];
          x := x + dx[i] * p;
          y := y + dy[i] * p;
        end;
        if x < 1 then x := 1 else if x > n then x := n;
        if y < 1 then y := 1 else if y > m then y := m;
        if dist[x, y] < 0 then
        begin
          dist[x, y] := dist[qx[head], qy[head]] + 1;
          inc(tail);
          qx[tail] := x; qy[tail] := y;
        end;
      end;
    end;
    if dist[gx, gy] < 0 then writeln('impossible') else writeln(dist[gx, gy]);
  end;
end.
