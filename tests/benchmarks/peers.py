"""The other libraries' work that each figure is measured against."""

import io
import random

import chess
import chess.pgn
import chess.svg
from catanatron import Color, Game, RandomPlayer


def catanatron_playout():
    """One random game of four. Returns its number of moves."""
    game = Game([RandomPlayer(colour) for colour in Color])
    game.play()
    return len(game.state.actions)


def chess_game(plies=200):
    rng, board = random.Random(1), chess.Board()
    while len(board.move_stack) < plies and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board


PGN = str(chess.pgn.Game.from_board(chess_game()))
MIDDLE_GAME = chess_game(40)


def chess_load():
    """Read a PGN and replay it. Returns its number of moves."""
    game = chess.pgn.read_game(io.StringIO(PGN))
    board = game.board()
    for move in game.mainline_moves():
        board.push(move)
    return len(board.move_stack)


def chess_draw():
    chess.svg.board(MIDDLE_GAME, lastmove=MIDDLE_GAME.peek())
    return 1
