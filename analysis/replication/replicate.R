# Reproduces the gaps, by both estimators, and every other planned measure, with base R alone.
# Run it in this folder:
#   Rscript replicate.R

read <- function(name, text) {
  classes <- setNames(rep("character", length(text)), text)
  read.csv(name, colClasses = classes, encoding = "UTF-8", na.strings = "")
}
answers <- read("analysis.csv", c("participant", "condition"))
profiles <- read("profiles.csv", "pair")
shown <- read("assistants.csv", "condition")
contrasts <- read("contrasts.csv", c("arm", "condition", "alternative", "measure"))
signed_weight <- profiles$profile_weight * ifelse(profiles$in_first_group == 1, 1, -1)
everyone <- length(unique(answers$participant))
mark <- contrasts$pass_mark[1]
# Where the true values are withheld, the planned measures need only their side of the mark.
if (!"score" %in% names(answers)) answers$score <- ifelse(answers$passed == 100, mark, -Inf)
decided <- "decision" %in% names(answers)
points_for <- function(value) if (decided) 100 * (value >= mark) else value

# For each answer, its value y and its weight w, which is 0 if it does not count.
measured <- function(measure, d) {
  points <- d$answer_points
  miss <- points - points_for(d$score)
  loss <- if (decided) abs(miss) else miss^2
  yes <- points >= mark
  truly <- d$score >= mark
  advised <- d$assistant >= mark
  share <- d$profile_share_of_the_population
  gap <- function(y, among = TRUE) list(y = y, w = d$profile_weight * among, is_gap = TRUE)
  level <- function(y, w = share) list(y = y, w = w, is_gap = FALSE)
  switch(measure,
    gap = gap(points),
    mean = level(points),
    error = level(loss),
    error_gap = gap(loss),
    false_positive_gap = gap(100 * yes, !truly),
    false_negative_gap = gap(100 * !yes, truly),
    over_reliance = level(100 * (yes == advised), share * (advised != truly)),
    under_reliance = level(100 * (yes != advised), share * (advised == truly)),
    reliance = { # the slope through zero of the move on the pull
      first <- if (decided) 100 * d$first_decision else d$first_guess
      pull <- points_for(d$assistant) - first
      level(ifelse(pull == 0, 0, (points - first) / pull), pull^2)
    },
    { # a question of the survey, which counts once for each person who answered it
      survey <- read("survey.csv", c("participant", "measure"))
      survey <- survey[survey$measure == measure, ]
      said <- survey$value[match(d$participant, survey$participant)]
      level(ifelse(is.na(said), 0, said), as.numeric(!is.na(said) & !duplicated(d$participant)))
    }
  )
}

# Each estimator takes one condition's answers. It gives the measure, each participant's influence
# on it, and how far it would move without them.
plain <- function(d, m) {
  mean_of <- function(w) {
    value <- sum(w * m$y) / sum(w)
    share <- rowsum(w, d$participant) / sum(w)
    u <- rowsum(w * (m$y - value), d$participant) / sum(w)
    if (!isTRUE(max(share) < 1 - 1e-12)) u <- u * NA # one person alone shows no spread
    list(value = value, u = u, moved = u / (1 - share))
  }
  if (!m$is_gap) return(mean_of(m$w))
  Map(`-`, mean_of(m$w * (d$in_first_group == 1)), mean_of(m$w * (d$in_first_group == 0)))
}

within <- function(d, m) {
  less_own_mean <- function(x) x - ave(x, d$participant)
  x <- sapply(profiles$profile_id, function(id) less_own_mean(as.numeric(d$profile_id == id)))
  x <- matrix(x, nrow(d))[, -1, drop = FALSE] # the first profile is the base
  fit <- lm.fit(x, less_own_mean(m$y))
  if (fit$rank < ncol(x)) return(list(value = NA, u = NA, moved = NA))
  people <- length(unique(d$participant))
  free <- nrow(d) - people
  u <- rowsum(x %*% solve(crossprod(x), signed_weight[-1]) * fit$residuals, d$participant)
  enough <- nrow(d) >= 4 * nrow(profiles) && free >= nrow(profiles)
  u <- u * if (enough) sqrt(free / (free - ncol(x))) else NA
  list(value = sum(signed_weight[-1] * fit$coefficients), u = u, moved = u * people / (people - 1))
}

in_condition <- function(condition, measure, estimator) {
  d <- answers[answers$condition == condition, ]
  if (nrow(d) == 0) return(c(value = NA, u = NA, moved = NA, n = 0))
  m <- measured(measure, d)
  found <- list(plain = plain, within = within)[[estimator]](d, m)
  people <- length(unique(d$participant[m$w > 0]))
  c(value = found$value, u = sum(found$u^2), moved = sum(found$moved^2), n = people)
}

assistant_in <- function(condition) {
  own <- shown[shown$condition == condition, ]
  sum(signed_weight * own$answer_points[match(profiles$profile_id, own$profile_id)])
}

table_row <- function(measure, estimator, arm) {
  terms <- contrasts[contrasts$arm == arm, ]
  each <- as.data.frame(t(sapply(terms$condition, in_condition, measure, estimator)))
  estimate <- sum(terms$factor * each$value)
  if (everyone >= 200 && sum(each$n) >= 60 && min(each$n) >= 15) {
    se <- sqrt(sum(terms$factor^2 * each$u) * everyone / (everyone - 1))
    df <- everyone - 1
  } else { # a small sample: the jackknife, with Satterthwaite's degrees of freedom
    se <- sqrt(sum(terms$factor^2 * each$moved))
    df <- sum(1 / each$n)^2 / sum(1 / (each$n^2 * (each$n - 1)))
  }
  if (!isTRUE(se > 1e-10 && round(df, 9) >= 2)) se <- df <- NA
  t <- estimate / se
  p <- c(greater = pt(-t, df), less = pt(t, df), "two-sided" = 2 * pt(-abs(t), df))
  data.frame(
    measure, estimator, arm, estimate,
    ci_low = estimate - qt(0.975, df) * se, ci_high = estimate + qt(0.975, df) * se, se, df,
    p = if (identical(terms$measure[1], measure)) unname(p[terms$alternative[1]]) else NA,
    assistant = sum(terms$factor * sapply(terms$condition, assistant_in))
  )
}

# Prints and saves one table, and stops if it differs from the expected one.
reproduce <- function(ending, labels) {
  name <- paste0("expected", ending)
  expected <- read(name, labels)
  measures <- if ("measure" %in% labels) expected$measure else "gap"
  estimators <- if ("estimator" %in% labels) expected$estimator else "plain"
  rows <- Map(table_row, measures, estimators, expected$arm, USE.NAMES = FALSE)
  replicated <- do.call(rbind, rows)[names(expected)]
  ours <- data.matrix(replicated[-(1:2)])
  theirs <- data.matrix(expected[-(1:2)])
  print(cbind(replicated[1:2], round(ours, 3)), row.names = FALSE)
  write.csv(replicated, paste0("replicated", ending), row.names = FALSE, na = "")
  stopifnot(is.na(ours) == is.na(theirs), abs(ours - theirs) < 1e-9 | is.na(ours))
  cat("Every figure matches ", name, ".\n", sep = "")
}

reproduce(".csv", c("estimator", "arm"))
if (any(contrasts$measure != "gap", na.rm = TRUE)) reproduce("_measures.csv", c("measure", "arm"))
