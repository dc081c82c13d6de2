version: 1
module:
  id: two-bits
  name: Two Bits
  code: 28
  game_id: TwoBits
  modded: true
  seconds: 105
  points: 6
  handling: Click two letters, and then QUERY or SUBMIT. Touch nothing while it is busy.
  commands: [press k t query, press gz submit]
rules:
  # The pairs for 00 to 99, ten to a row.
  pairs:
    - [kb, dk, gv, tk, pv, kp, bv, vt, pz, dt]
    - [ee, zk, ke, ck, zp, pp, tp, tg, pd, pt]
    - [tz, eb, ec, cc, cz, zv, cv, gc, bt, gt]
    - [bz, pk, kz, kg, vd, ce, vb, kd, gg, dg]
    - [pb, vv, ge, kv, dz, pe, db, cd, td, cb]
    - [gb, tv, kk, bg, bp, vp, ep, tt, ed, zg]
    - [de, dd, ev, te, zd, bb, pc, bd, kc, zb]
    - [eg, bc, tc, ze, zc, gp, et, vc, tb, vz]
    - [ez, ek, dv, cg, ve, dp, bk, pg, gk, gz]
    - [kt, ct, zz, vg, gd, cp, be, zt, vk, dc]
  # The start number is doubled if all of these hold.
  doubled: [port rca, no port rj45]
vocabulary:
  example_order: query E C
  example: it is blank
  names: ["2 bit|bits", twobit]
  words:
    blank: ["empty|nothing|idle", "2 dashes|underscores|blanks"]
    result: ["results|response|reply|returns|returned"]
    query: [ask]
  ignore: [display]
