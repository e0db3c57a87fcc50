#!/bin/sh
# Plays one run as a Slurm array, a shard for each task. Its arguments go to mines-sim:
#
#   sbatch --array=1-100 slurm-array.sh --games 1e9 --seed 1
#   mines-sim report part-*.csv
#
# Submit the same line again after a time limit or a lost node. Finished shards end at once, and
# the others go on where they stopped.
#
#SBATCH --job-name=mines-sim
#SBATCH --cpus-per-task=1
#SBATCH --requeue
#SBATCH --output=shard-%a.log
#SBATCH --open-mode=append

set -eu
shard=$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))
exec mines-sim "$@" --shard "$shard/$SLURM_ARRAY_TASK_COUNT" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --output "part-$shard.csv" --resume
