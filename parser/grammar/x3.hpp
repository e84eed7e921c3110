#pragma once

// The parts of Spirit X3 that the grammar uses. The umbrella header takes twice as long to compile.
#include <boost/spirit/home/x3/auxiliary.hpp>
#include <boost/spirit/home/x3/char.hpp>
#include <boost/spirit/home/x3/core.hpp>
#include <boost/spirit/home/x3/directive.hpp>
#include <boost/spirit/home/x3/operator.hpp>

namespace adjutant::grammar {

namespace x3 = boost::spirit::x3;

}  // namespace adjutant::grammar
