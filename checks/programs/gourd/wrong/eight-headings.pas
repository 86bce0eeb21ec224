{ Bug: the four diagonal steps are allowed too. }
program gourd;
const
  dx: array[1..8] of longint = (0, 1, 0, -1, 1, 1, -1, -1);
  dy: array[1..8] of longint = (1, 0, -1, 0, 1, -1, 1, -1);
var
  power: array[1..100, 1..100] of longint;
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
      for i := 1 to 8 do
      begin
        x := qx[head]; y := qy[head];
        p := 1;
        while (p > 0) and (x + dx[i] >= 1) and (x + dx[i] <= n)
          and (y + dy[i] >= 1) and (y + dy[i] <= m) do
        begin
          x := x + dx[i];
          y := y + dy[i];
          dec(p);
          if p = 0 then p := power[x, y];
        end;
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
