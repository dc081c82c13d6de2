version: 1
module:
  id: maze
  name: Maze
  code: 11
  game_id: Maze
  role: regular
  seconds: 60
  points: 2
  handling: Move the white light to the red triangle with the arrows.
  commands: [move up left, move udlr]
rules:
  # A dot is a cell, an O a cell with a ring, and a # a wall.
  mazes:
    - |
      #############
      #. . .#. . .#
      # ### # #####
      #O#. .#. . .#
      # # ####### #
      #.#. .#. . O#
      # ### # ### #
      #.#. . .#. .#
      # ######### #
      #. . .#. .#.#
      # ### # ### #
      #. .#. .#. .#
      #############
    - |
      #############
      #. . .#. . .#
      ### ### # ###
      #. .#. .#O .#
      # ### ##### #
      #.#. .#. . .#
      # # ### ### #
      #. O#. .#.#.#
      # ### ### # #
      #.#.#.#. .#.#
      # # # # ### #
      #.#. .#. . .#
      #############
    - |
      #############
      #. . .#.#. .#
      # ### # # # #
      #.#.#.#. .#.#
      ### # ##### #
      #. .#.#. .#.#
      # # # # # # #
      #.#.#.#O#.#O#
      # # # # # # #
      #.#. .#.#.#.#
      # ##### # # #
      #. . . .#. .#
      #############
    - |
      #############
      #O .#. . . .#
      # # ####### #
      #.#.#. . . .#
      # # # ##### #
      #.#. .#. .#.#
      # ##### ### #
      #O#. . . . .#
      # ######### #
      #. . . . .#.#
      # ####### # #
      #. . .#. .#.#
      #############
    - |
      #############
      #. . . . . .#
      ######### # #
      #. . . . .#.#
      # ##### #####
      #. .#. .#O .#
      # # ##### # #
      #.#. . .#.#.#
      # ##### ### #
      #.#. . . .#.#
      # # ####### #
      #.#. . O . .#
      #############
    - |
      #############
      #.#. .#. O .#
      # # # ### # #
      #.#.#.#. .#.#
      # # # # ### #
      #. .#.#.#. .#
      # ##### # ###
      #. .#. .#.#.#
      ### # # # # #
      #. .#O#.#. .#
      # ##### ### #
      #. . . .#. .#
      #############
    - |
      #############
      #. O . .#. .#
      # ##### # # #
      #.#. .#. .#.#
      # # ####### #
      #. .#. .#. .#
      ##### ### ###
      #. .#. . .#.#
      # # # ##### #
      #.#.#. . .#.#
      # ####### # #
      #. O . . . .#
      #############
    - |
      #############
      #.#. . O#. .#
      # # ### # # #
      #. . .#. .#.#
      # ######### #
      #.#. . . .#.#
      # # ##### # #
      #.#. O#. . .#
      # ### #######
      #.#.#. . . .#
      # # #########
      #. . . . . .#
      #############
    - |
      #############
      #.#. . . . .#
      # # ##### # #
      #.#.#O .#.#.#
      # # # ### # #
      #. . .#. .#.#
      # ##### ### #
      #.#.#. .#. .#
      # # # ##### #
      #O#.#.#. .#.#
      # # # # # ###
      #. .#. .#. .#
      #############
vocabulary:
  counts_repeats: true
  example_order: go up, left, down, right
  example: ring at column 1 row 2, light 3 4, goal 5 6
  names: ["mazes|labyrinth", "grid"]
  words:
    ring: [
      "circle|marker|marking|indicator|green|identifier",
      "one|1|2|both|other|first|second ring|circle|marker|rings|circles|markers",
      "one|1|2 green ring|circle|rings|circles", "one of rings|circles|markers", "other one", other,
      "green ring|circle|rings|circles", "one of green rings|circles", "one is"]
    light: [
      "start|starting|white|dot|square|me|player|position|current|begin|origin", "i am", "i'm|im at|on|in", "we are|start",
      "we're at|on", "i start", "standing", "i'm|im"]
    goal: ["triangle|red|end|finish|target|exit|destination|ending", "get|go to"]
    go: ["move|head|walk|step|take"]
    up: ["north|upward|upwards"]
    down: ["south|downward|downwards"]
    left: [west]
    right: [east]
  ignore: [
    "point|located|cell|spot|arrow|once|more", "from top left", "column, row", "column then row",
    "path|route|directions|moves", "x y", "col row", "column first", "from top left corner"]
