#!/bin/sh
# Plays one run as a Slurm array, a shard for each task. Its arguments go to mines-sim:
#
#   sbatch --array=1-100 slurm-array.sh --games 1e9 --seed 1
#   mines-sim report part-*.csv
#
# Task K plays shard K. After a time limit or a lost node, submit the same line again, or only the
# shards that `report` names, as with --array=3,17. Each goes on where it stopped.
#
#SBATCH --job-name=mines-sim
#SBATCH --cpus-per-task=1
#SBATCH --requeue
#SBATCH --output=shard-%a.log
#SBATCH --open-mode=append

set -eu
# The first submission settles the number of shards, and its manifests keep it.
kept=$(sed -n 's|.*"--shard": "[0-9]*/\([0-9]*\)".*|\1|p' part-*.csv.run 2>/dev/null | head -n 1)
shards=${SHARDS:-$kept}
if [ -z "$shards" ] && [ "$SLURM_ARRAY_TASK_MIN" -gt 1 ]; then
    echo "error: no part-*.csv.run says how many shards this run has; set SHARDS" >&2
    exit 2
fi
shards=${shards:-$SLURM_ARRAY_TASK_COUNT}
# In an array that counts from 0, that task takes the last shard.
shard=$((SLURM_ARRAY_TASK_ID == 0 ? shards : SLURM_ARRAY_TASK_ID))
exec mines-sim "$@" --shard "$shard/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --output "part-$shard.csv" --resume
