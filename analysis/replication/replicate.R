# Reproduces the gaps, by each estimator, and every other planned measure, with base R alone.
# Run it in this folder:
#   Rscript replicate.R

read <- function(name, text) {
  classes <- setNames(rep("character", length(text)), text)
  read.csv(name, colClasses = classes, encoding = "UTF-8", na.strings = "", check.names = FALSE)
}
contrasts <- read("contrasts.csv", c(
  "arm", "condition", "alternative", "measure", "protected", "first_group", "second_group"
))
protected <- contrasts$protected[1]
has_pool <- contrasts$has_pool[1] == 1
answers <- read("analysis.csv", c("participant", "condition", protected))
profiles <- read("profiles.csv", protected)
shown <- read("assistants.csv", "condition")
answers$place <- match(answers$profile_id, profiles$profile_id)
everyone <- length(unique(answers$participant))
mark <- contrasts$pass_mark[1]
# Where the true values are withheld, the planned measures need only their side of the mark.
if (!"score" %in% names(answers)) answers$score <- ifelse(answers$passed == 100, mark, -Inf)
decided <- "decision" %in% names(answers)
points_for <- function(value) if (decided) 100 * (value >= mark) else value
first_points <- function(d) if (decided) 100 * d$first_decision else d$first_guess

# For each answer, its value y and its weight w, which is 0 if it does not count.
measured <- function(measure, d) {
  points <- d$answer_points
  miss <- points - points_for(d$score)
  loss <- if (decided) abs(miss) else miss^2
  yes <- if (decided) points == 100 else points >= mark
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
      first <- first_points(d)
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

# For each profile, 1 in the gap's first group, -1 in its second, and otherwise 0.
signs_of <- function(gap) (profiles[[protected]] == gap[1]) - (profiles[[protected]] == gap[2])
by_profile <- function(x, d) {
  as.vector(tapply(x, factor(d$place, seq_len(nrow(profiles))), sum, default = 0))
}

# A mean, from each cluster's sums. It has each one's influence, and how far it would move without.
ratio <- function(wy, w) {
  value <- sum(wy) / sum(w)
  share <- w / sum(w)
  u <- (wy - value * w) / sum(w)
  if (!isTRUE(max(share) < 1 - 1e-12)) u <- u * NA # one cluster alone shows no spread
  list(value = value, u = u, moved = u / (1 - share))
}

# The signed sum of the groups' means over the profiles, with the size of each profile's group.
among_profiles <- function(wy, w, signs) {
  found <- list(profile_u = 0, profile_moved = 0, size = Inf)
  for (sign in setdiff(signs, 0)) {
    own <- w * (signs == sign)
    mean <- ratio(wy * (signs == sign), own)
    found$profile_u <- found$profile_u + sign * mean$u
    found$profile_moved <- found$profile_moved + sign * mean$moved
    found$size <- pmin(found$size, ifelse(own > 0, sum(own > 0), Inf))
  }
  found
}

# Each estimator takes one condition's answers. It gives the measure, each participant's influence
# on it and how far it would move without them, the same for profiles, and each answer's influence.
unknown <- list(
  value = NA, u = NA, moved = NA, answer_u = NA, profile_u = NA, profile_moved = NA, size = NA
)

plain <- function(d, m, signs) {
  mean_of <- function(sign) {
    w <- m$w * (signs[d$place] == sign)
    mean <- ratio(rowsum(w * m$y, d$participant), rowsum(w, d$participant))
    lapply(c(mean, list(answer_u = w * (m$y - mean$value) / sum(w))), `*`, sign)
  }
  found <- if (m$is_gap) Map(`+`, mean_of(1), mean_of(-1)) else mean_of(1)
  c(found, among_profiles(by_profile(m$w * m$y, d), by_profile(m$w, d), signs))
}

within <- function(d, m, signs) {
  less_own_mean <- function(x) x - ave(x, d$participant)
  people <- length(unique(d$participant))
  free <- nrow(d) - people
  enough <- nrow(d) >= 4 * nrow(profiles) && free >= nrow(profiles)
  if (has_pool && !enough) return(unknown)
  seen <- unclass(table(d$participant, factor(d$place, seq_len(nrow(profiles)))))
  links <- crossprod(seen / sqrt(rowSums(seen)))
  reached <- links[, 1] > 0 # a chain of people must lead from the first profile to every other
  while (any((further <- drop(links %*% reached) > 0) != reached)) reached <- further
  if (!all(reached)) return(unknown)
  # Least squares on a dummy for each person and profile. Adding 1 makes the effects sum to zero.
  weight <- profiles$profile_weight
  sides <- cbind(by_profile(less_own_mean(m$y), d), weight * signs)
  solved <- solve(diag(colSums(seen)) - links + 1, sides)
  effect <- solved[, 1]
  answer_u <- less_own_mean(solved[d$place, 2]) * less_own_mean(m$y - effect[d$place])
  answer_u <- answer_u * if (enough) sqrt(free / (free - nrow(profiles) + 1)) else NA
  u <- rowsum(answer_u, d$participant)
  found <- list(value = sum(weight * signs * effect), u = u, moved = u * people / (people - 1))
  c(found, list(answer_u = answer_u), among_profiles(weight * effect, weight, signs))
}

known <- new.env() # since several rows of a table use one condition
in_condition <- function(condition, measure, estimator, gap, of_first = FALSE) {
  key <- paste(c(condition, measure, estimator, gap, of_first), collapse = "\n")
  d <- answers[answers$condition == condition, ]
  if (nrow(d) == 0) return(c(unknown, n = 0))
  if (of_first) d$answer_points <- first_points(d)
  if (is.null(known[[key]])) {
    m <- measured(measure, d)
    signs <- if (m$is_gap) signs_of(gap) else rep(1, nrow(profiles))
    found <- list(plain = plain, within = within)[[estimator]](d, m, signs)
    counts <- m$w > 0 & (signs[d$place] != 0 | estimator == "within")
    known[[key]] <- c(found, n = length(unique(d$participant[counts])))
  }
  known[[key]]
}

assistant_in <- function(condition, gap) {
  own <- shown[shown$condition == condition, ]
  points <- own$answer_points[match(profiles$profile_id, own$profile_id)]
  sum(signs_of(gap) * profiles$profile_weight * points)
}

satterthwaite <- function(sizes) sum(1 / sizes^2)^2 / sum(1 / (sizes^3 * (sizes - 1)))

# The variance and the df of the sum of these conditions' estimates, each times its factor.
error_of <- function(each, factors, measure) {
  squares <- function(name) sum(factors^2 * sapply(each, function(one) sum(one[[name]]^2)))
  n <- sapply(each, `[[`, "n")
  if (everyone >= 200 && sum(n) >= 60 && min(n) >= 15) {
    people <- c(v = squares("u") * everyone / (everyone - 1), df = everyone - 1)
  } else { # a small sample: the jackknife, with Satterthwaite's degrees of freedom
    people <- c(v = squares("moved"), df = satterthwaite(rep(n, n)))
  }
  if (!has_pool || startsWith(measure, "survey.")) return(people)

  # The conditions share the profiles, so a profile's influences are added before they are squared.
  total <- function(name) Reduce(`+`, Map(function(one, factor) factor * one[[name]], each, factors))
  sizes <- Reduce(pmin, lapply(each, `[[`, "size"))
  seen <- length(unique(answers$place))
  df <- if (measure == "error" && !decided && seen < 200) seen / 4 else seen - 1
  v <- sum(total("profile_u")^2) * seen / (seen - 1)
  if (!isTRUE(min(sizes) >= 20)) { # few profiles: the jackknife again
    v <- sum(total("profile_moved")^2)
    df <- min(df, satterthwaite(sizes))
  }
  singly <- squares("answer_u") * nrow(answers) / (nrow(answers) - 1)
  c(v = max(people[["v"]] + v - singly, people[["v"]], v), df = min(people[["df"]], df))
}

has_error <- function(error) isTRUE(sqrt(error[["v"]]) > 1e-10 && round(error[["df"]], 9) >= 2)

# Each condition's final answers less b times its first ones. One b serves the whole contrast.
less_luck <- function(terms, measure, estimator, gap) {
  final <- lapply(terms$condition, in_condition, measure, estimator, gap)
  first <- lapply(terms$condition, in_condition, measure, estimator, gap, of_first = TRUE)
  product <- function(y, x) sum(terms$factor^2 * mapply(function(y, x) sum(y$u * x$u), y, x))
  varies <- isTRUE(product(first, first) > 1e-16 * product(final, final))
  b <- if (varies) product(final, first) / product(first, first) else 0
  if (sum(sapply(final, `[[`, "n")) < 12) b <- 1 # too few to fit it
  parts <- c("value", "u", "moved", "answer_u", "profile_u", "profile_moved")
  less <- function(y, x) modifyList(y, Map(function(y, x) y - b * x, y[parts], x[parts]))
  Map(less, final, first)
}

in_conditions <- function(terms, measure, estimator, gap) {
  if (estimator != "adjusted") return(lapply(terms$condition, in_condition, measure, estimator, gap))
  if (measure == "gap") {
    each <- less_luck(terms, measure, "within", gap)
    if (has_error(error_of(each, terms$factor, measure))) return(each)
  }
  less_luck(terms, measure, "plain", gap)
}

table_row <- function(measure, estimator, arm) {
  terms <- contrasts[contrasts$arm == arm, ]
  gap <- c(terms$first_group[1], terms$second_group[1])
  each <- in_conditions(terms, measure, estimator, gap)
  estimate <- sum(terms$factor * sapply(each, `[[`, "value"))
  error <- error_of(each, terms$factor, measure)
  se <- sqrt(error[["v"]])
  df <- error[["df"]]
  if (!has_error(error)) se <- df <- NA
  t <- estimate / se
  p <- c(greater = pt(-t, df), less = pt(t, df), "two-sided" = 2 * pt(-abs(t), df))
  data.frame(
    measure, estimator, arm, estimate,
    ci_low = estimate - qt(0.975, df) * se, ci_high = estimate + qt(0.975, df) * se, se, df,
    p = if (identical(terms$measure[1], measure)) unname(p[terms$alternative[1]]) else NA,
    assistant = sum(terms$factor * sapply(terms$condition, assistant_in, gap))
  )
}

# Prints and saves one table, and stops if it differs from the expected one.
reproduce <- function(ending, labels) {
  name <- paste0("expected", ending)
  expected <- read(name, labels)
  measures <- if ("measure" %in% labels) expected$measure else "gap"
  estimators <- if ("estimator" %in% names(expected)) expected$estimator else "plain"
  rows <- Map(table_row, measures, estimators, expected$arm, USE.NAMES = FALSE)
  replicated <- do.call(rbind, rows)[names(expected)]
  is_label <- names(expected) %in% c(labels, "estimator")
  ours <- data.matrix(replicated[!is_label])
  theirs <- data.matrix(expected[!is_label])
  print(cbind(replicated[is_label], round(ours, 3)), row.names = FALSE)
  write.csv(replicated, paste0("replicated", ending), row.names = FALSE, na = "")
  # Large amounts have fewer exact decimals.
  tolerance <- pmax(1e-9, 1e-11 * abs(theirs))
  stopifnot(is.na(ours) == is.na(theirs), abs(ours - theirs) < tolerance | is.na(ours))
  cat("Every figure matches ", name, ".\n", sep = "")
}

reproduce(".csv", c("estimator", "arm"))
if (any(contrasts$measure != "gap", na.rm = TRUE)) reproduce("_measures.csv", c("measure", "arm"))
