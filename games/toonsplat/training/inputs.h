// What the network is shown. ../bots/network/features.ts must compute the same.
#pragma once
#include "network.h"

enum Channel { PAINT, CROWD, NEAREST, DENSITY, PAINT_NEARBY, SHARE, FOLLOWING, ENDGAME, HEADING, WALL = HEADING + 4 };

inline void describe(const Match& match, Trace& trace) {
    static const struct Tables {
        float fade[SQUARES][SQUARES];
        Floats walls[SQUARES] = {};
        Tables() {
            for (int a = 0; a < SQUARES; a++) {
                for (int b = 0; b < SQUARES; b++) fade[a][b] = std::pow(0.75f, distance(a, b));
                const int room[4] = {SIZE - 1 - a % SIZE, SIZE - 1 - a / SIZE, a % SIZE, a / SIZE};
                for (int d = 0; d < 4; d++) walls[a][WALL + d] = std::pow(0.75f, room[d]);
            }
        }
    } tables;
    Floats planes[2][SQUARES];
    for (int team : {0, 1}) {
        const int colour = team ? THEIRS : MINE;
        float nearest[SQUARES] = {}, density[SQUARES] = {}, nearby[SQUARES] = {};
        int painted = 0;
        for (int from : match.at[team])
            for (int s = 0; s < SQUARES; s++) nearest[s] = std::max(nearest[s], tables.fade[from][s]), density[s] += tables.fade[from][s];
        for (int from = 0; from < SQUARES; from++) {
            if (match.colour[from] != colour) continue;
            painted++;
            for (int s = 0; s < SQUARES; s++) nearby[s] += tables.fade[from][s];
        }
        Floats everywhere{};
        everywhere[SHARE] = float(painted) / SQUARES;
        everywhere[FOLLOWING] = match.following[team];
        everywhere[ENDGAME] = std::pow(0.9f, TICKS - match.tick);
        for (int s = 0; s < SQUARES; s++) {
            Floats cell = everywhere + tables.walls[s];
            cell[PAINT] = match.colour[s] == colour;
            cell[NEAREST] = nearest[s], cell[DENSITY] = density[s] * 0.4f, cell[PAINT_NEARBY] = nearby[s] * 0.06f;
            planes[team][s] = cell;
        }
        for (int b = 0; b < BOTLETS; b++) {
            const int square = match.at[team][b];
            Floats& cell = planes[team][square];
            cell[CROWD] = cell[CROWD] / 2 + 2;  // 2 for one botlet, 3 for two, and never past 4
            for (int d = 0; d < 4; d++)
                if (square - match.before[team][b] == DX[d] + SIZE * DY[d]) cell[HEADING + d] = 1;
        }
        trace.at[team] = match.at[team];
    }
    for (int s = 0; s < SQUARES; s++) trace.grid[0][cellOf(s)] = pairsOf(planes[0][s], planes[1][s]);
}
