#!/bin/sh
# Remakes the tables in this folder and the pictures of docs/study.md: all of them, or those named.
#
#   data/study/remake.sh [sizes] [densities] [presets] [fixed-start] [random-start] [starts]

set -eu
cd "$(dirname "$0")/../.."
wanted=" $* "
rules=unprotected,safe,opening,corner,windows
presets=beginner,intermediate,expert

sweep() {
    name=$1
    shift
    case $wanted in "  " | *" $name "*) ;; *) return ;; esac
    cargo run --release --quiet --bin mines-sim -- sweep "$@" --seed 1 --output "data/study/$name.csv" --force
    rm "data/study/$name.csv.run"
}

mkdir -p docs/study
sweep sizes --sizes 2..30 --first-click unprotected,safe --games 100000 --plot docs/study/sizes.svg
sweep densities --sizes 2..30 --mines 12%,16%,20% --first-click unprotected,safe --games 10000 \
    --plot docs/study/densities.svg
sweep presets --board $presets --strategy random,basic,patterns,safest,lookahead,learned,best \
    --first-click $rules --games 50000 --plot docs/study/presets.svg
sweep fixed-start --board $presets --strategy basic,patterns --first-click $rules --games 400000
sweep random-start --board $presets --strategy basic,patterns --first-click $rules --games 400000 --start random
sweep starts --board beginner --strategy safest --first-click safe,opening --games 50000 --start all \
    --plot docs/study/starts.svg
